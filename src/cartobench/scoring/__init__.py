"""Parsing, grading and statistics, shared by both studies."""
