"""The Lagos study: questions with computed answers, languages and retrieval."""
