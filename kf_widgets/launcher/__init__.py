"""What `kf-widgets` does: copy the course to the user's folder, and serve it as live pages and in JupyterLab."""
