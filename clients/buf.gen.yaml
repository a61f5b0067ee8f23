# Stubs for Go, Kotlin, Swift and C#. Keep the entries of your language, put their plugins on PATH, and run this
# from the repository's root:
#
#   buf generate proto --template clients/buf.gen.yaml --path proto/hexhall
version: v2
plugins:
  - { local: protoc-gen-go, out: gen/go }
  - { local: protoc-gen-go-grpc, out: gen/go }

  # Kotlin builds on the Java classes.
  - { protoc_builtin: java, out: gen/kotlin }
  - { protoc_builtin: kotlin, out: gen/kotlin }
  - { local: protoc-gen-grpc-java, out: gen/kotlin }
  - { local: protoc-gen-grpc-kotlin, out: gen/kotlin }

  - { local: protoc-gen-swift, out: gen/swift, opt: Visibility=Public }
  - { local: protoc-gen-grpc-swift-2, out: gen/swift, opt: Visibility=Public }

  - { protoc_builtin: csharp, out: gen/csharp }
  - { local: grpc_csharp_plugin, out: gen/csharp }
