"""What a run would still ask, found by rehearsing it with models that only count."""
