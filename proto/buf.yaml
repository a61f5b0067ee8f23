version: v2
lint:
  use:
    - STANDARD
    - COMMENT_RPC
    - COMMENT_SERVICE
    - COMMENT_MESSAGE
    - COMMENT_FIELD
    - COMMENT_ENUM
    - COMMENT_ENUM_VALUE
  ignore:
    - google
breaking:
  use:
    - FILE
