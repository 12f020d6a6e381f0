"""Typed models of params.yaml."""
