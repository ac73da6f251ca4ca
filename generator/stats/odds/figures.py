"""Chances and expected values as text."""


def hundredths(chance: float, may_be_certain: bool = False) -> str:
    """Never 0 or 100, unless the caller's 0 and 1 mean that it is certain."""
    if 0.01 <= chance <= 0.99 or (may_be_certain and chance in (0, 1)):
        return str(int(100 * chance + 0.5))
    return "<1" if chance < 0.01 else ">99"


def percent(chance: float, language: str, *, may_be_certain: bool = False) -> str:
    return hundredths(chance, may_be_certain) + ("\N{NO-BREAK SPACE}%" if language == "de" else "%")


def figure(value: float, language: str, digits: int = 2, *, signed: bool = False) -> str:
    value = round(value, digits)
    sign = "\N{MINUS SIGN}" if value < 0 else "+" if signed and value else ""
    return f"{sign}{abs(value):.{digits}f}".replace(".", "," if language == "de" else ".")
