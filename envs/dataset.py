from privlsvi import Dataset

__all__ = ["Dataset"]
