"""Reading and writing files as people really have them."""

from litera.files.cache import cache_folder, cached, cached_bytes, code_digest
from litera.files.numbers import parse_number, parse_numbers
from litera.files.records import check_format, json_line, json_lines, parse_json, parse_toml
from litera.files.source import Blob, Source, Upload, read_source, source_name
from litera.files.tables import Row, Table, csv_text, read_table, table_of
from litera.files.text import TextFile, decode, read_text
from litera.files.writing import whole_file, write_folder, write_whole

__all__ = [
    "Blob",
    "Row",
    "Source",
    "Table",
    "TextFile",
    "Upload",
    "cache_folder",
    "cached",
    "cached_bytes",
    "check_format",
    "code_digest",
    "csv_text",
    "decode",
    "json_line",
    "json_lines",
    "parse_json",
    "parse_number",
    "parse_numbers",
    "parse_toml",
    "read_source",
    "read_table",
    "read_text",
    "source_name",
    "table_of",
    "whole_file",
    "write_folder",
    "write_whole",
]
