"""The widgets of `kf.play()`."""
