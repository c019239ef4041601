# Joins the shards of sweep-job.yaml. The rows go to sweep.csv on the volume, and the report to the pod's log:
#   kubectl apply -f deploy/merge-job.yaml
#   kubectl logs --follow job/tickpool-merge
apiVersion: batch/v1
kind: Job
metadata:
  name: tickpool-merge
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: merge
          image: tickpool:0.2.0
          command: [sh, -c, "exec tickpool merge /results/shard-*.csv --out /results/sweep.csv"]
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: results, mountPath: /results }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: results, persistentVolumeClaim: { claimName: tickpool-results } }
        - { name: tmp, emptyDir: {} }
