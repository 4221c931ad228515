// The only code that each widget carries. The modules and styles travel once, in the Assets widget (assets.py).

function link(files) {
  const urls = {};
  const url = (name) => {
    if (!urls[name]) {
      const code = files[name].replace(/from "\.\/(.+?)"/g, (_, other) => `from "${url(other)}"`);
      urls[name] = URL.createObjectURL(new Blob([code, `\n//# sourceURL=kf/${name}`], { type: "text/javascript" }));
    }
    return urls[name];
  };
  const style = document.getElementById("kf-styles") ?? document.head.appendChild(document.createElement("style"));
  style.id = "kf-styles";
  style.textContent = Object.keys(files).filter((name) => name.endsWith(".css")).map((name) => files[name]).join("\n");
  return url;
}

// Patches (drawn.py) are applied here, once for all views, and from the first message on.
function initialize({ model }) {
  model.on("msg:custom", (message) => {
    const parts = model.get("_parts");
    if (message.changed && message.serial === parts.serial + 1) {
      for (const name of message.gone) delete parts[name];
      Object.assign(parts, message.changed, { serial: message.serial });
    } else if (message.serial > parts.serial) {
      model.send({ do: "resend" });
    }
  });
}

async function render({ model, el }) {
  const assets = await model.widget_manager.get_model(model.get("_assets").replace("IPY_MODEL_", ""));
  assets.kfUrl ??= link(assets.get("files"));
  const module = await import(assets.kfUrl(model.get("_module")));
  return module.render(model, el);
}

export default { initialize, render };
