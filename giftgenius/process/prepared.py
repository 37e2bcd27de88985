"""Queries that every run makes. The ORM takes ten times as long to build one as it takes to run."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Expression, Model, QuerySet

M = TypeVar("M", bound=Model)


class Blank(Expression):
    """Stands for an argument while the SQL is built."""

    def __init__(self, place: int) -> None:
        super().__init__()
        self.place = place

    def as_sql(self, compiler: object, connection: object) -> tuple[str, tuple[Any]]:
        return "%s", (self,)


@dataclass(frozen=True)
class Statement:
    compiler: Any
    sql: str
    parameters: tuple[object, ...]
    converters: dict[int, Any]


class Prepared(Generic[M]):
    """Decorates a function that builds a queryset, and builds its SQL only once.

    So the function may only pass its arguments on to lookups, and must not read the clock.
    """

    def __init__(self, build: Callable[..., QuerySet[M, Any]]) -> None:
        self._build = build
        self._statement = cache(self._compile)

    def rows(self, *arguments: object) -> list[Any]:
        return self._run(arguments)[1]

    def objects(self, *arguments: object) -> list[M]:
        """For a queryset of one model's fields, without `select_related`."""
        compiler, rows = self._run(arguments)
        names = [column.target.attname for column, _, _ in compiler.select]
        return [compiler.query.model.from_db(connection.alias, names, row) for row in rows]

    def first(self, *arguments: object) -> M | None:
        return next(iter(self.objects(*arguments)), None)

    def _run(self, arguments: tuple[object, ...]) -> tuple[Any, list[Any]]:
        lists = [_padded(each) if isinstance(each, list) else None for each in arguments]
        statement = self._statement(tuple(len(each) if each else None for each in lists))
        values = [
            connection.ops.adapt_datetimefield_value(one) if isinstance(one, datetime) else one
            for argument, listed in zip(arguments, lists, strict=True)
            for one in listed or [argument]
        ]
        given: list[Any] = [
            values[p.place] if isinstance(p, Blank) else p for p in statement.parameters
        ]
        with connection.cursor() as cursor:
            cursor.execute(statement.sql, given)
            rows = cursor.fetchall()
        if statement.converters:
            rows = list(map(tuple, statement.compiler.apply_converters(rows, statement.converters)))
        return statement.compiler, rows

    def _compile(self, lengths: tuple[int | None, ...]) -> Statement:
        blanks = map(Blank, range(sum(length or 1 for length in lengths)))
        arguments = [[next(blanks) for _ in range(n)] if n else next(blanks) for n in lengths]
        compiler = self._build(*arguments).query.get_compiler(connection.alias)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, _, _ in compiler.select])
        return Statement(compiler, sql, tuple(parameters), converters)


def _padded(values: list[object]) -> list[object]:
    """To a power of two, so that lists of similar lengths share a statement."""
    return values + [None] * ((1 << (len(values) - 1).bit_length()) - len(values))
