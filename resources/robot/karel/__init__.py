"""Stands in for the copies of Karel that courses hand out."""
