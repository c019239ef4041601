# A sweep in 8 shards, one a pod. It needs the image in a registry, and the scenario's folder as a ConfigMap:
#   kubectl create configmap tickpool-scenario --from-file=scripts/galaga
#   kubectl apply -f deploy/sweep-job.yaml
# When it has ended, merge-job.yaml joins the shards.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: tickpool-results
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: { storage: 1Gi }
---
apiVersion: batch/v1
kind: Job
metadata:
  name: tickpool-sweep
spec:
  completionMode: Indexed
  # The same number as the N of --shard.
  completions: 8
  parallelism: 8
  backoffLimitPerIndex: 3
  podFailurePolicy:
    rules:
      - action: Ignore
        onPodConditions: [{ type: DisruptionTarget, status: "True" }]
      # A missed expectation would come again, and the shard's rows are complete all the same. Status 2 is retried,
      # since a passing I/O error or a lack of memory gives it too.
      - action: FailIndex
        onExitCodes: { containerName: sweep, operator: In, values: [1] }
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: sweep
          image: tickpool:0.2.0
          args:
            - sweep
            - /scenario/scenario.yaml
            - --seeds=1..1000
            - --shard=$(JOB_COMPLETION_INDEX)/8
            - --out=/results/shard-$(JOB_COMPLETION_INDEX).csv
          resources:
            requests: { cpu: "2", memory: 2Gi }
            limits: { cpu: "2", memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: scenario, mountPath: /scenario, readOnly: true }
            - { name: results, mountPath: /results }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: scenario, configMap: { name: tickpool-scenario } }
        - { name: results, persistentVolumeClaim: { claimName: tickpool-results } }
        - { name: tmp, emptyDir: {} }
