from memtrap.cli.main import main

main()
