package demo;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Sums the squares of 1 to 1000 on the executors. Its settings are spark.demo.tasks,
 * spark.demo.taskTime, spark.demo.shuffle, spark.demo.throw, and spark.demo.hold: a file that
 * keeps tasks from ending while it exists.
 */
public class Job {
  public static void main(String[] args) {
    try (var spark = new JavaSparkContext(new SparkConf())) {
      sumSquares(spark, spark.getConf().getInt("spark.demo.tasks", 8));
    }
  }

  static void sumSquares(JavaSparkContext spark, int tasks) {
    var hold = spark.getConf().get("spark.demo.hold", "");
    long millis = spark.getConf().getTimeAsMs("spark.demo.taskTime", "0s");
    if (spark.getConf().getBoolean("spark.demo.throw", false)) {
      throw new IllegalStateException("told to throw");
    }
    System.out.println("Stage attempts: " + spark.getConf().get("spark.stage.maxConsecutiveAttempts", "default"));
    var input = spark.parallelize(IntStream.rangeClosed(1, 1000).boxed().toList(), tasks);
    long sum = (spark.getConf().getBoolean("spark.demo.shuffle", false) ? input.repartition(tasks) : input)
        .mapPartitions(numbers -> {
          System.out.println("A task is running");
          Thread.sleep(millis);
          while (!hold.isEmpty() && Files.exists(Path.of(hold))) {
            Thread.sleep(100);
          }
          return numbers;
        })
        .map(n -> (long) n * n)
        .reduce(Long::sum);
    System.out.println("The sum of squares is " + sum);
  }
}
