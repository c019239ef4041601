# For `redocly lint openapi.yaml`. Every warning counts as an error.
extends: [recommended-strict]
telemetry: "off"
rules:
  info-license: "off"
