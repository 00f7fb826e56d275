version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, gocritic, intrange, modernize, nolintlint, revive, testifylint, unconvert, unparam]
  settings:
    errcheck:
      exclude-functions: ["(io.Closer).Close"]
    testifylint:
      disable: [require-error]
  exclusions:
    presets: [std-error-handling]
