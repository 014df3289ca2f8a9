from privlsvi import Arrays

__all__ = ["Arrays"]
