"""What every page stands on: the widget that sends parts, and the script that draws them."""
