"""Bonuses and supports.

The engine has one tool for all of them, the support. So each situation needs `Givers`: units that
are in a battle when the situation holds, and that give the bonus or block another support.
"""
