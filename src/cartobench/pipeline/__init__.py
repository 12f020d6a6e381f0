"""What the rules in workflow/ call: their steps, and what decides whether a job is up to date."""
