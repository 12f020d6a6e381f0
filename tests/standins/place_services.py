"""ArcGIS, Overpass, Overture's catalogue and an S3 bucket, on one loopback server."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

PAGE_ROWS = 2  # fewer than the layers claim, as real servers may give


class PlaceServices:
    """Fill `layers`, `elements` and `files`. Each of `faults` replaces one reply; None passes."""

    def __init__(self):
        self.layers, self.elements, self.files = {}, [], {}
        self.faults, self.requests = [], []

    def __enter__(self):
        services = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                address = urlsplit(self.path)
                form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
                query = dict(parse_qsl(address.query or form))
                status, body = services._reply(unquote(address.path), query)
                body = body if isinstance(body, bytes) else json.dumps(body).encode()
                part = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
                self.send_response(206 if part else status)
                if part:
                    self.send_header("Content-Range", f"bytes {part[1]}-{part[2]}/{len(body)}")
                    body = body[int(part[1]) : int(part[2]) + 1]
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                if self.command != "HEAD":
                    self.wfile.write(body)

            do_POST = do_HEAD = do_GET

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def _reply(self, path, query):
        self.requests.append((path, query))
        if self.faults and (fault := self.faults.pop(0)):
            return fault
        if layer := re.fullmatch(r"/arcgis/(\w+)/FeatureServer/0(/query)?", path):
            return 200, self._arcgis(layer[1], query if layer[2] else None)
        if path == "/overpass":
            return 200, self._overpass(query["data"])
        if "list-type" in query:
            return 200, self._listing(path.strip("/"), query.get("prefix", ""))
        return (200, self.files[path]) if path in self.files else (404, b"")

    def _arcgis(self, service, query):
        if service not in self.layers:
            code, why = (499, "Token Required") if service == "Private" else (400, "Invalid URL")
            return {"error": {"code": code, "message": why}}
        features = self.layers[service]
        if query is None:
            fields = [{"name": name} for name in features[0]["attributes"]]
            return {"fields": fields, "objectIdField": "FID", "maxRecordCount": 2000}
        field, value = re.fullmatch(r"(\w+)='(.*)'", query["where"]).groups()
        matching = [feature for feature in features if feature["attributes"][field] == value]
        matching.sort(key=lambda feature: feature["attributes"][query["orderByFields"]])
        rest = matching[int(query["resultOffset"]) :]
        more = {"exceededTransferLimit": True} if len(rest) > PAGE_ROWS else {}
        return {"features": rest[:PAGE_ROWS], **more}

    def _overpass(self, program):
        wanted = re.findall(r'\["(\w+)"(?:="(\w+)")?\]', program.partition("nwr")[2])
        return {
            "elements": [
                element
                for element in self.elements
                if all(k in element["tags"] and v in ("", element["tags"][k]) for k, v in wanted)
            ]
        }

    def _listing(self, bucket, prefix):
        objects = "".join(
            f"<Contents><Key>{path.removeprefix(f'/{bucket}/')}</Key><Size>{len(body)}</Size></Contents>"
            for path, body in self.files.items()
            if path.startswith(f"/{bucket}/{prefix}")
        )
        count = f"<KeyCount>{objects.count('<Key>')}</KeyCount>"
        body = f"{count}<IsTruncated>false</IsTruncated>{objects}"
        return f"<ListBucketResult>{body}</ListBucketResult>".encode()
