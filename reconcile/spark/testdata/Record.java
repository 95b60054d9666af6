// Records what Spark's own pod builders make of submissions.yaml, and of the server in connect.json. It needs no cluster.
// In this directory: java -cp "$SPARK_HOME/jars/*" Record.java
import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.fabric8.kubernetes.api.model.*;
import io.fabric8.kubernetes.client.*;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.k8s.*;
import org.apache.spark.deploy.k8s.submit.*;
import org.apache.spark.resource.ResourceProfile$;
import org.apache.spark.scheduler.cluster.SchedulerBackendUtils;
import org.apache.spark.scheduler.cluster.k8s.KubernetesExecutorBuilder;
import scala.Option;

public class Record {
  static final String TEMPLATE = "spark.kubernetes.executor.podTemplateFile", VOLUME = "spark-conf-volume-driver";
  static final ObjectMapper json = new ObjectMapper();
  // The builders only parse templates with it.
  static final KubernetesClient client = new KubernetesClientBuilder()
      .withConfig(new io.fabric8.kubernetes.client.ConfigBuilder(io.fabric8.kubernetes.client.Config.empty()).withMasterUrl("http://127.0.0.1:1").build()).build();

  public static void main(String[] args) throws Exception {
    List<String> lines = new ArrayList<>();
    for (JsonNode submission : new YAMLMapper().readTree(new File("submissions.yaml"))) {
      lines.add(json.writeValueAsString(submit(submission)));
    }
    lines.add(json.writeValueAsString(serve(json.readTree(new File("connect.json")).get("items"))));
    Files.writeString(Path.of("submitted.json"), "[\n" + String.join(",\n", lines) + "\n]\n");
    System.exit(0);
  }

  static Map<String, Object> submit(JsonNode submission) throws Exception {
    String name = submission.get("name").asText(), file = "local:///" + submission.path("file").asText("app.jar");
    SparkConf conf = new SparkConf(false).setMaster("k8s://https://hunter2@cluster").setAppName("app")
        .set("spark.kubernetes.container.image", "spark:4.1.2");
    submission.path("conf").properties().forEach(setting -> conf.set(setting.getKey(), setting.getValue().asText()));
    if (submission.has("template")) conf.set(TEMPLATE, write(submission.get("template").asText()));
    MainAppResource main = file.endsWith(".py") ? new PythonMainAppResource(file)
        : file.endsWith(".R") ? new RMainAppResource(file) : new JavaMainAppResource(Option.apply(file));
    KubernetesDriverSpec spec = new KubernetesDriverBuilder().buildFromFeatures(
        KubernetesConf$.MODULE$.createDriverConf(conf, "spark-1", main, "App", new String[0], Option.empty()), client);

    Map<String, String> files = KubernetesClientUtils.buildSparkConfDirFilesMapJava("settings", conf,
        scala.jdk.javaapi.CollectionConverters.asJava(spec.systemProperties()));
    List<Object> items = new ArrayList<>();
    items.add(new PodBuilder(spec.pod().pod()).editSpec()
        .addToContainers(new ContainerBuilder(spec.pod().container()).addNewVolumeMount().withName(VOLUME).withMountPath("/opt/spark/conf").endVolumeMount().build())
        .addNewVolume().withName(VOLUME).withNewConfigMap().withName("settings").endConfigMap().endVolume()
        .addNewSchedulingGate("sparkwarden.io/quota").endSpec().build());
    items.add(KubernetesClientUtils.buildConfigMapJava("settings", files, Map.of()));
    for (HasMetadata resource : scala.jdk.javaapi.CollectionConverters.asJava(spec.driverKubernetesResources())) {
      if (resource instanceof ConfigMap) items.add(resource);
    }
    items.forEach(item -> ((HasMetadata) item).getMetadata().setNamespace("etl"));

    Properties properties = new Properties();
    properties.load(new StringReader(files.get("spark.properties")));
    SparkConf inDriver = new SparkConf(false);
    properties.stringPropertyNames().forEach(key -> inDriver.set(key, properties.getProperty(key)));
    if (submission.has("template")) inDriver.set(TEMPLATE, conf.get(TEMPLATE));
    return withExecutor(name, items, inDriver);
  }

  static Map<String, Object> serve(JsonNode items) throws Exception {
    SparkConf conf = new SparkConf(false).setMaster("k8s://https://cluster").setAppName("app").set("spark.driver.host", "server");
    JsonNode args = items.at("/0/spec/containers/0/args");
    for (int i = 1; i < args.size(); i++) {
      String[] setting = args.get(i).asText().split("=", 2);
      if (args.get(i - 1).asText().equals("--conf")) conf.set(setting[0], setting[1]);
    }
    conf.set(TEMPLATE, write(items.at("/1/data/executor-pod-template.yaml").asText()));
    return withExecutor("connect", items, conf);
  }

  static Map<String, Object> withExecutor(String name, Object items, SparkConf conf) {
    ResourceProfile$.MODULE$.clearDefaultProfile();
    SparkPod pod = new KubernetesExecutorBuilder().buildFromFeatures(
        KubernetesConf$.MODULE$.createExecutorConf(conf, "1", "spark-1", Option.empty(), 0),
        new org.apache.spark.SecurityManager(conf, Option.empty(), org.apache.spark.internal.config.package$.MODULE$.AUTH_SECRET_FILE()),
        client, ResourceProfile$.MODULE$.getOrCreateDefaultProfile(conf)).pod();
    Container container = new ContainerBuilder(pod.container()).withEnv().withVolumeMounts().withPorts().build();
    PodSpec executor = new PodSpecBuilder(pod.pod().getSpec()).withVolumes().addToContainers(container).build();
    return new TreeMap<>(Map.of("name", name, "items", items, "executor", executor, "annotations", pod.pod().getMetadata().getAnnotations(),
        "initial", SchedulerBackendUtils.getInitialTargetExecutorNumber(conf, 2)));
  }

  static String write(String template) throws IOException {
    Path path = Files.writeString(Files.createTempFile("template", ".yaml"), template);
    path.toFile().deleteOnExit();
    return path.toString();
  }
}
