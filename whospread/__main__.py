from whospread.cli import main

main()
