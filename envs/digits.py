from privlsvi import Column, InputError, LinearMDP, Population

__all__ = ["Digits"]


def Digits() -> LinearMDP:
    """A contextual bandit on 1,797 handwritten digits of 8 x 8 pixels, where naming the digit pays 1.

    It is what `Dataset` makes of that table, and needs scikit-learn, which bundles it.

    Source: Alpaydin and Kaynak (1998), Optical Recognition of Handwritten Digits, UCI Machine Learning Repository,
    CC BY 4.0.
    """
    try:
        from sklearn.datasets import load_digits
    except ImportError:
        raise InputError('Digits reads the data in scikit-learn; install it with pip install ".[digits]".') from None
    digits = load_digits()
    return Population(Column("digit", digits.target), list(map(Column, digits.feature_names, digits.data.T)))
