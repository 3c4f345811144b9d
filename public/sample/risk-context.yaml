schema_version: '1.1'
project:
  name: support-platform
reviewed:
  date: 2026-12-15
  commit: 4be91d7
execution_contexts:
  - id: customer-chat
    paths:
      include:
        - '/services/chat/**'
        - '/services/widget/**'
        - '/services/voice/**'
    asset_context:
      asset_criticality: tier_1
      network_exposure: public_auth
      data_classification: confidential
      lifecycle: production
  - id: ticket-worker
    default: true
    paths:
      include:
        - '/services/ticket-worker/**'
    asset_context:
      asset_criticality: tier_2
      network_exposure: internal
      data_classification: internal
      lifecycle: production
  - id: build-tools
    paths:
      include:
        - '/tools/**'
    asset_context:
      asset_criticality: tier_3
      network_exposure: isolated
      data_classification: internal
      lifecycle: dev
