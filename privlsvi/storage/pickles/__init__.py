"""Pickles are stored data: plain values under a format number, with no name of an internal class."""
