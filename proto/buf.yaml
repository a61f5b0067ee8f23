version: v2
lint:
  use:
    - STANDARD
    - COMMENT_RPC
    - COMMENT_SERVICE
    - COMMENT_MESSAGE
    - COMMENT_FIELD
    - COMMENT_ENUM
  ignore:
    - google
breaking:
  use:
    - FILE
