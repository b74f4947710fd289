"""What the API's requests and replies are made of."""

from collections.abc import Sequence
from dataclasses import MISSING, dataclass, fields
from functools import cache
from inspect import getdoc
from typing import Annotated, Any, Self, get_type_hints

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ModelWrapValidatorHandler,
    create_model,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema
from starlette.responses import JSONResponse

from litera.files import json_line
from litera.messages import Wording, translated_langs
from litera.web.limits import LIMITS
from litera.web.wording import page_wording, wording

FILE_ID = "[0-9a-f]{32}"
_SENTENCES = ("notes", "verdict")

FileId = Annotated[str, Field(pattern=f"^{FILE_ID}$", description="From `POST /api/files`.")]
Text = Annotated[str, Field(max_length=LIMITS.text_length)]
Texts = Annotated[tuple[Text, ...], Field(max_length=LIMITS.listed_words)]
Seed = Annotated[int | None, Field(ge=-(2**63), le=2**64, description="Left out: a fresh one.")]
Lang = Annotated[str, Field(pattern=f"^({'|'.join(translated_langs())})$")]


class Body(BaseModel):
    """A misspelt field is refused, since it would otherwise be silently left at its default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Reply(BaseModel):
    # Messages become sentences for whoever asked.

    _said: dict[str, list[str]] | None = None

    @model_validator(mode="wrap")
    @classmethod
    def _worded(cls, fields: object, validate: ModelWrapValidatorHandler[Self]) -> Self:
        reply = validate(wording.get()(fields))
        if isinstance(fields, dict):
            reply._said = {name: [*fields[name]] for name in _SENTENCES if name in fields}
        return reply

    def in_page_langs(self) -> dict[str, dict[str, list[str]]] | None:
        """For the page, which keeps a result and may show it in another language later."""
        if not self._said or type(wording.get()) is Wording:
            return None
        return {lang: page_wording(lang)(self._said) for lang in translated_langs()}


class JsonResponse(JSONResponse):
    def render(self, content: object) -> bytes:
        plain = (
            content.model_dump(exclude_unset=True) if isinstance(content, BaseModel) else content
        )
        # A user's JSON file can spell half of a surrogate pair, which UTF-8 cannot.
        return json_line(plain).encode(errors="replace")


@dataclass(frozen=True)
class Settings:
    """`Annotated[GenerateSettings, Settings()]` reads a library dataclass from a JSON object.

    Its names, types, defaults and checks are thus the library's own. Lists of words get a limit.
    """

    without: tuple[str, ...] = ()

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        schema = handler.generate_schema(_model_of(kind, self.without))
        return core_schema.no_info_after_validator_function(lambda read: kind(**dict(read)), schema)


@cache
def _model_of(kind: Any, without: tuple[str, ...]) -> type[Body]:
    types = get_type_hints(kind)
    declared: dict[str, Any] = {
        field.name: (
            Texts if types[field.name] == Sequence[str] else types[field.name],
            field.default if field.default_factory is MISSING else field.default_factory(),
        )
        for field in fields(kind)
        if field.name not in without
    }
    declared |= {name: (hint, ...) for name, (hint, value) in declared.items() if value is MISSING}
    return create_model(kind.__name__, __base__=Body, __doc__=getdoc(kind), **declared)
