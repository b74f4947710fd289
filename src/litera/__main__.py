from litera.cli.main import main

main()
