from landalike.cli import main

main(prog_name="landalike")
