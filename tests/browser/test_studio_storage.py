"""What the studio keeps: over a reload, between tabs and from older versions. In two browsers."""


def test_a_list_and_a_typed_count_outlive_a_reload(tab, server, tmp_path):
    (path := tmp_path / "pets.txt").write_text("cat\ndog\nhen\n")
    tab.goto(f"{server}#words")
    tab.upload(".picker [type=file]", path)
    tab.expect(".overview h2", ["pets.txt"])
    tab.click("nav [data-view=bag]")
    tab.expect(".letters .tile")
    tab.fill("[aria-label='Tiles: A']", "7")
    tab.press("Tab")
    tab.expect(".letters .edited", ["7"])
    tab.reload()
    tab.expect("[aria-label='Tiles: A']", ["7"])
