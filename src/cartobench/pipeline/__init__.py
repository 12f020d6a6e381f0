"""What the rules in workflow/ call: their steps, and the stamps that tell what is up to date."""
