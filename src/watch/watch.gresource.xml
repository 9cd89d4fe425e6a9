<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/watch">
    <file>tracing/tracer.h</file>
    <file>tracing/tracer.py</file>
  </gresource>
</gresources>
