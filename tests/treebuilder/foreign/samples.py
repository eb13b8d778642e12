"""One tree of three words, as each other solver writes it."""

SELBY = """\
bumpy BGGGG1 dumpy BGGGG2 jumpy GGGGG3
                   GGGGG2
      GGGGG1
"""
OLSON = (
    'export default {"guess":"bumpy","map":{"02222":{"guess":"dumpy","map":{"02222":"jumpy","22222":"dumpy"},'
    '"depth":1,"ranking":{"counts":[1,1]}},"22222":"bumpy"},"depth":2,"ranking":{"counts":[1,1,1]}}\n'
)
PATHS = "bumpy\nbumpy,dumpy\nbumpy,dumpy,jumpy\n"
DIGITS = " BUMPY 22222 \n BUMPY 02222 DUMPY 22222 \n BUMPY 02222 DUMPY 02222 JUMPY 22222 \n"
