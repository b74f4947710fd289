"""Small lists for the tests of the API and of the page."""

CP1251 = "кот\nЁлка\nсине-зелёный\nмолоко\nкот\nсобака\n".encode("cp1251")

PANGRAM = ["ФРИЦ", "СЪЕШЬ", "ПЛЮЩ", "ЖДЁМ", "ТЯГАЧ", "БУЙНЫХ", "ЗЭКОВ"]
# ЦИФР can stand for ФРИЦ. The last two words lead nowhere.
ISOGRAMS = "\n".join([*PANGRAM, "ЦИФР", "ЖМЁТ", "КОТ"]).lower()
