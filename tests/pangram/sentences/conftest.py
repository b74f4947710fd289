import pytest

from litera.pangram import rank_words
from litera.words import load_words

RUSSIAN = """
эй эх злой гад прячь кэш в буфет южных съёмщиц бог прячу нефть каждый шлюз съем хрящ чтоб эльф вёз
юнцу шпиг шпиц юнг съёмщик запрячь штоф жду хлебцы где клуб зэк шеф хвощ блюдца и съёмный жгут заяц
жги фьорд шлю щуп хэтчбек дог бей флэшку таз пьяный граф шлюзов двух южный бегал съёмщице фунт
щит коз жгу съёмщицы жгут фонд правшей ключ бязь подъём мэр любящий въезд купца сжёг хнычь
объяв шумных гюрз сцепщик ждёт чай чудный изъял цепь бюст жёг шкаф съев плющ зять бойца чудных фирм
съёмщицах флешбэк гвоздь прячут
"""


@pytest.fixture(scope="session")
def russian_list(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists") / "russian.txt"
    path.write_text("\n".join(RUSSIAN.split()), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def russian(russian_list):
    return rank_words(load_words(russian_list))
