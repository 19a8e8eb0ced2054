from bagels_retro.cli import main

main()
