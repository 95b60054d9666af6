import java.io.FileReader;
import java.util.Collections;
import java.util.Properties;
import java.util.Scanner;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * A Spark application whose load comes from standard input: each number replaces
 * the backlog with that many tasks. It stops at the end of the input.
 * Its arguments are properties files, and a later one wins.
 */
public class Driver {
  public static void main(String[] files) throws Exception {
    var properties = new Properties();
    for (var file : files) {
      try (var reader = new FileReader(file)) {
        properties.load(reader);
      }
    }
    var conf = new SparkConf(false);
    properties.forEach((key, value) -> conf.set((String) key, (String) value));
    try (var spark = new JavaSparkContext(conf); var input = new Scanner(System.in)) {
      while (input.hasNextInt()) {
        int tasks = input.nextInt();
        spark.cancelAllJobs();
        if (tasks > 0) {
          spark.parallelize(Collections.nCopies(tasks, 0), tasks).countAsync();
        }
      }
    }
    System.exit(0);
  }
}
