from privlsvi import Gymnasium

__all__ = ["Gymnasium"]
