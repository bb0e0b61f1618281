from mkrules.cli.main import main

main(prog_name="mkrules")
