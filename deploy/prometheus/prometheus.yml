global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: hexhall
    static_configs:
      - targets: ["node-1:8080", "node-2:8080"]
