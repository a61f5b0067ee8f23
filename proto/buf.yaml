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
  # The first release set none, so Go could be generated only with a package of the user's own, which still wins.
  except:
    - FILE_SAME_GO_PACKAGE
