apiVersion: v1
kind: Service
metadata:
  name: hexhall
spec:
  selector: {app.kubernetes.io/name: hexhall}
  ports:
    - {name: http, port: 8080, targetPort: http, appProtocol: kubernetes.io/h2c}
