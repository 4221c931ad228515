"""The page around the widgets: the bar, and a chapter's way from lesson to lesson. It knows no Jupyter."""
