"""Measure how well models understand maps and places."""
