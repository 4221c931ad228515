"""The whole product as static files, with Python running in the browser.

`building/` makes the site, `pages/` are its scripts, and `kernel/` is the Python that they start.
"""
