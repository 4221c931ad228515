"""The Python that runs in the browser, in place of a Jupyter kernel."""
