"""Model adapters, batching and the answer cache. Knows nothing of either study."""
