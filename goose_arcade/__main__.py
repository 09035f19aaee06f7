import sys

from goose_arcade.cli import main

sys.exit(main())
