<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kingmaker</groupId>
    <artifactId>kingmaker-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>kingmaker-sample-bots</artifactId>
  <name>Kingmaker sample bots</name>

  <dependencies>
    <dependency>
      <groupId>kingmaker</groupId>
      <artifactId>kingmaker-sdk</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Fails the verify phase on a change that breaks code written for the release. -->
      <plugin>
        <groupId>com.github.siom79.japicmp</groupId>
        <artifactId>japicmp-maven-plugin</artifactId>
        <version>0.27.0</version>
        <configuration>
          <oldVersion>
            <file>
              <path>${project.basedir}/../release/api/${project.artifactId}-1.0.0.jar</path>
            </file>
          </oldVersion>
          <parameter>
            <onlyModified>true</onlyModified>
            <ignoreMissingOldVersion>false</ignoreMissingOldVersion>
            <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
            <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
          </parameter>
        </configuration>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>cmp</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
