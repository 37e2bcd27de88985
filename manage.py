#!/usr/bin/env python
from giftgenius.cli import main

if __name__ == "__main__":
    main()
